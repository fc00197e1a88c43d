// The package's main entry is a UMD file whose inner requires defeat bundlers.
export { createScanner, printParseErrorCode, visit } from 'jsonc-parser/lib/esm/main.js';
