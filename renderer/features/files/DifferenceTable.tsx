import type { ReactElement, ReactNode } from 'react';
import { describeValue, type Difference } from '../../../shared/export/tres/projectResources';

interface DifferenceTableProps {
  readonly differences: readonly Difference[];
  /** The side whose value will count; the other is struck out. */
  readonly winner: (difference: Difference) => 'inFile' | 'inProject' | null;
}

const SIDES = ['inFile', 'inProject'] as const;

export function DifferenceTable({ differences, winner }: DifferenceTableProps): ReactElement {
  function cell(difference: Difference, side: (typeof SIDES)[number]): ReactNode {
    const value = difference[side];
    const isSceneList = Array.isArray(value) && value.some((item) => typeof item === 'string');
    const text = isSceneList ? value.join('\n') : describeValue(value);
    return [side, null].includes(winner(difference)) ? text : <del>{text}</del>;
  }
  return (
    <table className="differences">
      <thead>
        <tr>
          <th>Field</th>
          <th>In the file</th>
          <th>In the project</th>
        </tr>
      </thead>
      <tbody>
        {differences.map((difference) => (
          <tr key={difference.field}>
            <th scope="row">{difference.field}</th>
            {SIDES.map((side) => (
              <td key={side}>{cell(difference, side)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
