/** The messages between the preload script and the main process. */
export const CHANNELS = {
  storage: 'matchwood:storage',
  chooseFile: 'matchwood:choose-file',
  setMenus: 'matchwood:set-menus',
  setDirty: 'matchwood:set-dirty',
  close: 'matchwood:close',
  fileDropped: 'matchwood:file-dropped',
  event: 'matchwood:event',
} as const;
