// A program that saves two long texts in turn to the file it is given, until it fails or is killed.
import { writeTextFile } from '../files';
import { VERSIONS } from './versions';

try {
  for (let count = 0; ; count++) {
    await writeTextFile(process.argv[2], VERSIONS[count % 2]);
    if (count === 0) console.log('saving');
  }
} catch (error) {
  console.error((error as Error).message);
}
