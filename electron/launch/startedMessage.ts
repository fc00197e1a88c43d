/** The desktop app prints this once its window has loaded, for the command that launched it. */
export const STARTED_MESSAGE = 'Matchwood has started.';
