const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'it treats a file as a folder'],
  ['EEXIST', 'a file has that name already'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission was denied'],
  ['EPERM', 'permission was denied, or another program has it locked'],
  ['EBUSY', 'another program has it locked'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your disk quota is used up'],
  ['EFBIG', 'it is larger than the system allows'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['ELOOP', 'its symbolic links go round in a circle'],
  ['EIO', 'the disk reported an error'],
  ['EINVAL', 'the name is not allowed on this disk'],
  ['ERR_INVALID_ARG_VALUE', 'the name is not allowed on this disk'],
]);

/** The system's code for an error, such as `ENOENT`, or an empty string. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** An error such as "Cannot write a.json: the disk is full." */
export function fileError(action: 'read' | 'write', path: string, cause: unknown): Error {
  const reason = CAUSES.get(errorCode(cause)) ?? (cause instanceof Error ? cause.message : cause);
  return new Error(`Cannot ${action} ${path}: ${String(reason)}.`, { cause });
}
