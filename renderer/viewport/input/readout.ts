import type { Editor, Pointer } from '../../editor';

export function showReadout(editor: Editor, pointer: Pointer, text: string): void {
  editor.feedback.setState({ readout: { at: pointer.at, text } });
}

export function metres(values: readonly number[], separator: string): string {
  return `${values.map((value) => Number(value.toFixed(3))).join(separator)} m`;
}
