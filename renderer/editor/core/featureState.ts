import { WorkerClient } from '../../../shared/workers/workerClient';
import { Store } from '../../ui';
import { webThread } from '../play/webThread';
import type { Editor } from './editor';

/** Gives each editor its own value, made at first use. It takes the place of a module-level variable. */
export function perEditor<Value>(create: (editor: Editor) => Value): (editor: Editor) => Value {
  const values = new WeakMap<Editor, Value>();
  return (editor) => {
    if (!values.has(editor)) values.set(editor, create(editor));
    return values.get(editor) as Value;
  };
}

export type StoreOf<State extends object> = (editor: Editor) => Store<State>;

/** A feature's store that goes back to `initial` when another project opens. */
export function projectState<State extends object>(initial: State): StoreOf<State> {
  return perEditor((editor) => {
    const store = new Store(initial);
    editor.onClose(() => store.reset());
    return store;
  });
}

/** A feature's store that lasts from project to project. */
export function sessionState<State extends object>(initial: State): StoreOf<State> {
  return perEditor(() => new Store(initial));
}

/** A feature's worker. Opening another project ends it, and cancels its requests. */
export function projectWorker<Api>(create: () => Worker): (editor: Editor) => WorkerClient<Api> {
  return perEditor((editor) => {
    const worker = new WorkerClient<Api>(webThread(create));
    editor.onClose(() => worker.stop());
    return worker;
  });
}
