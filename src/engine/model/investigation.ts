export interface Investigator<Study> {
  check?(study: Study): void;
}
