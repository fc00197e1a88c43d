import { createElement, type FunctionComponent, type ReactElement } from 'react';
import type { SlotComponents, Slots } from '../core/feature';
import { useEditor } from './hooks';

/** What every feature adds to one place in the window, in the features' order. */
export function Slot<Name extends keyof Slots>({
  name,
  props,
}: {
  name: Name;
  props?: Slots[Name];
}): ReactElement[] {
  return useEditor()
    .features.flatMap((feature: SlotComponents) => feature[name] ?? [])
    .map((Added, key) => createElement(Added as FunctionComponent, { key, ...props }));
}
