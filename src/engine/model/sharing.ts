export interface Sharing<Study> {
  check?(study: Study): void;
}
