import { BookOpen } from 'lucide-react';
import { isEditing, type Feature } from '../../editor';
import { makeReview, reviewState } from './makeReview';
import { ReviewDialog, type ReviewRequest } from './ReviewDialog';
import { ReviewProgress } from './ReviewProgress';
import './review.css';

export const FEATURE: Feature = {
  commands: {
    File: {
      review: [
        {
          id: 'review.export',
          label: 'Export a review page…',
          help: 'One HTML file with the objectives, values, verdicts, charts, stills and weak points, beside another version.',
          icon: BookOpen,
          enabled: (editor) => isEditing(editor) && reviewState(editor).state.runs === null,
          async run(editor) {
            const request = await editor.dialogs.show<ReviewRequest>((close) => (
              <ReviewDialog close={close} />
            ));
            if (request) await makeReview(editor, request);
          },
        },
      ],
    },
  },
  stores: [reviewState],
  status: [ReviewProgress],
};
