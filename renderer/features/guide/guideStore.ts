import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { preferenceStorage } from '../../files/preferenceStorage';

/** The step that is shown; past the last one, the guide is closed. Kept, so that it shows only once. */
export const useGuide = create<{ step: number }>()(
  persist(() => ({ step: 0 }), {
    name: 'matchwood-guide',
    storage: createJSONStorage(() => preferenceStorage),
  }),
);
