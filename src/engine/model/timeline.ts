export interface Chronicler<Study> {
  check?(study: Study): void;
}
