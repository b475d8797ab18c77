/** Works out who is at each browser that is switched to another user. Its latest rows name that other user. */
export class Switchers {
  /** By owner, the creator of its SwitchLoginId. Redis keeps none. */
  readonly #stored = new Map<number, number | null>();
  readonly #logged = new Map<number, { userId: number; time: number }>();

  holdsSwitch(owner: number, creator: number | null): void {
    if (!this.#stored.get(owner)) this.#stored.set(owner, creator);
  }

  askedToSwitch(owner: number, userId: number, time: number): void {
    if (time > (this.#logged.get(owner)?.time ?? -Infinity)) this.#logged.set(owner, { userId, time });
  }

  userAt(owner: number): number | undefined {
    if (!this.#stored.has(owner)) return undefined;
    return [this.#stored.get(owner), this.#logged.get(owner)?.userId].find(Boolean) ?? undefined;
  }
}
