// A program that saves two long texts in turn to the file it is given, until it fails or is killed.
import { Backups } from '../backups';
import { saveProject } from '../saveProject';
import { VERSIONS } from './versions';

const backups = new Backups(process.env.MATCHWOOD_HOME!);

try {
  for (let count = 0; ; count++) {
    await saveProject(backups, process.argv[2], VERSIONS[count % 2], null);
    if (count === 0) console.log('saving');
  }
} catch (error) {
  console.error((error as Error).message);
}
