import { createContext, useContext, useEffect, useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../../shared/project/project';
import { Cancelled, type WorkerClient } from '../../../shared/workers/workerClient';
import type { Editor } from '../core/editor';
import type { StoreOf } from '../core/featureState';

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('This component must be inside an EditorContext.');
  return editor;
}

/** Gives the store's state, or what `select` takes from it, and renders again when that changes. */
export type StoreHook<State> = <Value = State>(select?: (state: State) => Value) => Value;

export function hookFor<State extends object>(storeOf: StoreOf<State>): StoreHook<State> {
  return function useEditorStore<Value>(select = (state: State) => state as unknown as Value) {
    return useStore(storeOf(useEditor()).api, select);
  };
}

export const useDocument = hookFor((editor) => editor.document);
export const useSelection = hookFor((editor) => editor.selection);
export const useTools = hookFor((editor) => editor.tools);
export const useFeedback = hookFor((editor) => editor.feedback);
export const usePlay = hookFor((editor) => editor.play);
export const useCamera = hookFor((editor) => editor.camera);
export const useView = hookFor((editor) => editor.view);
export const usePreferences = hookFor((editor) => editor.preferences);

export function useProject<Value>(select: (project: Project) => Value): Value {
  return useDocument((state) => select(state.project));
}

/** The project as of the last finished edit, for what need not follow a drag. */
export function useSettledProject(): Project {
  return useDocument((state) => state.settled);
}

export function useEditing(): boolean {
  return usePlay(({ phase }) => phase === 'editing');
}

/** For a value that depends on several of the stores that commands read. */
export function useCommandState<Value>(read: (editor: Editor) => Value): Value {
  const editor = useEditor();
  return useSyncExternalStore(editor.commands.subscribe, () => read(editor));
}

export interface WorkerAnswer<Input, Output> {
  readonly input: Input;
  readonly output?: Output;
  readonly failure?: string;
}

/**
 * Asks a worker that exposes one function, again whenever `input` changes; null asks nothing.
 * Gives the last answer to arrive, which may be for an earlier input.
 */
export function useWorkerAnswer<Input, Output>(
  workerOf: (editor: Editor) => WorkerClient<(input: Input) => Promise<Output>>,
  input: Input | null,
): WorkerAnswer<Input, Output> | null {
  const worker = workerOf(useEditor());
  const [answer, setAnswer] = useState<WorkerAnswer<Input, Output> | null>(null);
  useEffect(() => {
    if (input === null) return;
    // Comlink's types cannot see through a generic function, whose proxy has the same signature.
    worker
      .latest((run) => (run as unknown as (input: Input) => Promise<Output>)(input))
      .then(
        (output) => setAnswer({ input, output }),
        (error: Error) =>
          error instanceof Cancelled || setAnswer({ input, failure: error.message }),
      );
  }, [worker, input]);
  return answer;
}
