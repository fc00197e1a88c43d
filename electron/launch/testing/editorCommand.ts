// A program that calls openEditor with the options it is given as JSON.
import { openEditor } from '../openEditor';

process.exitCode = await openEditor(JSON.parse(process.argv[2]));
