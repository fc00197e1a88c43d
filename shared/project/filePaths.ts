// Paths as text, for code that has no operating system to ask. Results use `/` on every system.

function stepsOf(path: string): string[] {
  return path.split(/[\\/]/);
}

function isAbsolute(path: string): boolean {
  return /^([\\/]|[a-z]:)/i.test(path);
}

export function fileNameOf(path: string): string {
  return stepsOf(path).at(-1) ?? path;
}

/** Where `route` leads from an absolute folder. */
export function resolvePath(folder: string, route: string): string {
  const whole = isAbsolute(route) ? route : `${folder}/${route}`;
  const [root] = /^([\\/]{2}(?=[^\\/])|[\\/]|[a-z]:[\\/]?)?/i.exec(whole) ?? [''];
  const steps: string[] = [];
  for (const step of stepsOf(whole.slice(root.length))) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return root.replaceAll('\\', '/') + steps.join('/');
}

export function folderOf(path: string): string {
  return resolvePath(path, '..');
}

/** The route from a folder to a path, both absolute. On another drive, it is the path itself. */
export function relativePath(folder: string, path: string): string {
  const [from, to] = [folder, path].map((one) => stepsOf(resolvePath(one, '.').replace(/\/$/, '')));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  if (shared === 0) return to.join('/');
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

export function isUnder(folder: string, path: string): boolean {
  const route = relativePath(folder, path);
  return !isAbsolute(route) && stepsOf(route)[0] !== '..';
}
