import type { Pointer } from '../../editor';

export function showReadout(pointer: Pointer, text: string): void {
  pointer.editor.feedback.setState({ readout: { at: pointer.at, text } });
}

export function metres(values: readonly number[], separator: string): string {
  return `${values.map((value) => Number(value.toFixed(3))).join(separator)} m`;
}
