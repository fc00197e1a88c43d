import { GraduationCap } from 'lucide-react';
import { host } from '../../files/host';
import { openFrom } from '../../files/opening';
import type { Feature } from '../feature';
import { GUIDE_SAMPLE, GuideCard } from './GuideCard';
import { useGuide } from './guideStore';

async function restartGuide(): Promise<void> {
  await openFrom(host.storage.readSample(GUIDE_SAMPLE));
  useGuide.setState({ step: 0 });
}

export const GUIDE_FEATURE: Feature = {
  commands: {
    Help: [
      [
        {
          id: 'help.guide',
          label: 'First collapse guide',
          help: 'Opens the saloon, and leads you to its collapse.',
          icon: GraduationCap,
          run: restartGuide,
        },
      ],
    ],
  },
  overlays: [GuideCard],
};
