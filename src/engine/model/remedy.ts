export interface Remedies<Study> {
  check?(study: Study): void;
}
