// Bundled in place of `when-exit`, with which `atomically` takes over every signal to delete its
// temporary files. That would make Ctrl+C wait for a simulation, and a file size limit end the editor.
export default function whenExit() {}
