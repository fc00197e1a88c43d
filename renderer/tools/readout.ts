import type { Pointer } from './tool';
import { useFeedback } from './toolStore';

export function showReadout(pointer: Pointer, text: string): void {
  useFeedback.setState({ readout: { at: pointer.at, text } });
}

export function metres(values: readonly number[], separator: string): string {
  return `${values.map((value) => Number(value.toFixed(3))).join(separator)} m`;
}
