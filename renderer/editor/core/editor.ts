import { createJSONStorage, type StateStorage } from 'zustand/middleware';
import type { Host } from '../../../shared/host';
import type { Operation } from '../../../shared/project/edit';
import type { Project } from '../../../shared/project/project';
import { DialogStore, NoticeStore, Store, type Notice } from '../../ui';
import { Playback, type RequestFrame } from '../play/playback';
import { HOME_CAMERA } from '../state/camera';
import { DocumentStore } from '../state/document';
import { DEFAULT_PREFERENCES, type Preferences } from '../state/preferences';
import { SelectionStore } from '../state/selection';
import { Stage } from '../state/stage';
import { WHOLE_VIEW } from '../state/view';
import { WorkStore } from '../state/work';
import { Commands } from './commands';
import { isEditing } from './conditions';
import type { Feature } from './feature';
import { frameEverything } from './framing';
import { NO_FEEDBACK } from './tool';
import { Toolbox } from './toolbox';

export interface EditorOptions {
  readonly features: readonly Feature[];
  readonly host: Host;
  readonly preferenceStorage: StateStorage;
  readonly requestFrame: RequestFrame;
  /** The source of new ids. A test seeds it. */
  readonly random?: () => number;
}

/** One editing session and all its state. It needs no DOM, and shares nothing with another. */
export class Editor {
  readonly features: readonly Feature[];
  readonly host: Host;
  readonly notices = new NoticeStore();
  readonly dialogs = new DialogStore();
  readonly work = new WorkStore();
  readonly camera = new Store(HOME_CAMERA);
  readonly view = new Store(WHOLE_VIEW);
  readonly feedback = new Store(NO_FEEDBACK);
  /** The panel that was last asked for. The dock brings it to the front. */
  readonly wantedPanel = new Store<{ id: string | null }>({ id: null });
  readonly preferences: Store<Preferences>;
  readonly document: DocumentStore;
  readonly selection: SelectionStore;
  readonly stage: Stage;
  readonly play: Playback;
  readonly tools: Toolbox;
  readonly commands: Commands;
  private readonly closeListeners: (() => void)[] = [];

  constructor(private readonly options: EditorOptions) {
    this.features = options.features;
    this.host = options.host;
    this.preferences = this.savedStore('matchwood-preferences', DEFAULT_PREFERENCES, 1);
    this.document = new DocumentStore(this.notices, options.random ?? Math.random, (...edit) =>
      this.features.forEach(({ followEdit }) => followEdit?.(this, ...edit)),
    );
    this.selection = new SelectionStore(this.document);
    this.stage = new Stage(this.document, this.view, () => isEditing(this));
    this.play = new Playback(this.document, this.stage, this.notices, options.requestFrame);
    this.tools = new Toolbox(this);
    this.commands = new Commands(this);
    for (const feature of this.features) feature.start?.(this);
  }

  get project(): Project {
    return this.document.state.project;
  }

  /** One undo step. If the operation throws, the designer is told and nothing changes. */
  edit<Result>(label: string, operation: Operation<Result>): Result | undefined {
    const transaction = this.document.beginTransaction(label);
    const result = transaction.update(operation);
    return transaction.commit() ? result : undefined;
  }

  notify(text: string, tone?: Notice['tone']): void {
    this.notices.add(text, tone);
  }

  readonly notifyError = (error: unknown): void => this.notices.addError(error);

  showPanel(id: string): void {
    this.wantedPanel.setState({ id });
  }

  /** A store that is kept with the designer's preferences, from one start to the next. */
  savedStore<State extends object>(name: string, initial: State, version = 0): Store<State> {
    const storage = createJSONStorage<State>(() => this.options.preferenceStorage);
    return new Store(initial, { name, version, storage });
  }

  /** Calls `listener` whenever the open project is left, to drop what belonged to it. */
  onClose(listener: () => void): void {
    this.closeListeners.push(listener);
  }

  /** Of the last project nothing remains but notices, which may be about saving it. */
  open(project: Project, path: string | null, fileName: string): void {
    this.close();
    this.document.replace(project, path, fileName);
    this.camera.setState(({ width, height }) => ({ ...HOME_CAMERA, width, height }));
    frameEverything(this);
  }

  /** A second session, which can only draw another project in this one's view. Dispose of it after. */
  viewerOf(project: Project, path: string | null): Editor {
    const features = this.features.map(({ worldLayers }) => ({ worldLayers }));
    const viewer = new Editor({ ...this.options, features });
    viewer.document.replace(project, path, '');
    viewer.view.setState(this.view.state);
    return viewer;
  }

  /** Ends the session's workers. */
  dispose(): void {
    this.close();
    this.play.terminate();
  }

  private close(): void {
    this.tools.pointerLeave();
    this.tools.cancelGesture();
    this.work.cancel();
    this.play.stop();
    this.dialogs.state.dismiss?.();
    for (const store of [this.tools, this.play, this.selection, this.view, this.wantedPanel])
      store.reset();
    for (const listener of this.closeListeners) listener();
  }
}
