import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { HOST_BRIDGE } from '../../shared/host';
import { createHost } from './createHost';
import { forwardDroppedFiles } from './droppedFiles';
import type { DropTarget } from './droppedFiles';

declare const window: DropTarget;

contextBridge.exposeInMainWorld(HOST_BRIDGE, createHost(ipcRenderer));
forwardDroppedFiles(window, ipcRenderer, webUtils);
