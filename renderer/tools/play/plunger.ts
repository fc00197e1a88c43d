import { create } from 'zustand';

/** While `wiring`, a placed charge has no fuse and waits for the plunger. */
export const usePlunger = create<{ readonly wiring: boolean }>(() => ({ wiring: false }));
