import { app, BrowserWindow, dialog, ipcMain, Menu, protocol } from 'electron';
import { builtFiles } from '../serving/builtFiles';
import { startShell } from './shell';

startShell({ app, BrowserWindow, dialog, ipcMain, Menu, protocol }, builtFiles(import.meta.url));
