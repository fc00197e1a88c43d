import { persist, type PersistOptions } from 'zustand/middleware';
import { createStore, type StoreApi } from 'zustand/vanilla';

/** A zustand store as a class, so that a subclass can add the methods that change it. */
export class Store<State extends object> {
  readonly api: StoreApi<State>;

  /** With `saved`, it starts from the stored state and stores each change. */
  constructor(
    private readonly initial: State,
    saved?: PersistOptions<State>,
  ) {
    this.api = saved ? createStore(persist(() => initial, saved)) : createStore(() => initial);
  }

  get state(): State {
    return this.api.getState();
  }

  setState(change: Partial<State> | ((state: State) => Partial<State>)): void {
    this.api.setState(change);
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (state: State, previous: State) => void): () => void {
    return this.api.subscribe(listener);
  }

  /** Resolves once the state passes the test. */
  until(test: (state: State) => unknown): Promise<void> {
    return new Promise((resolve) => {
      if (test(this.state)) return resolve();
      const unsubscribe = this.subscribe((state) => {
        if (!test(state)) return;
        unsubscribe();
        resolve();
      });
    });
  }

  reset(): void {
    this.setState(this.initial);
  }
}
