export interface Mover<Study> {
  check?(study: Study): void;
}
