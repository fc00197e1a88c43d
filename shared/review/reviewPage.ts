import { formatPercent } from '../authoring/checks/wording';
import { SOUND_RATE } from '../playtest/margin/margin';
import { bestShare, PAINT_COLORS } from '../playtest/weakPoints/paint';
import { describeFailure, describeObjective } from '../playtest/wording';
import { counted } from '../project/names';
import { displayName, nameIn } from '../project/project';
import { integrityChart, VERSION_COLORS, weakPointMap } from './drawings';
import type { Findings, ScenarioFinding } from './findings';
import { Html, markup } from './html';
import { builtChanges, valueRows } from './values';

export interface Still {
  readonly name: string;
  /** PNG files, in Base64: one for each version, or one for all if they look the same. */
  readonly pngs: readonly string[];
}

const STYLE = new Html(`
body { max-width: 1100px; margin: 32px auto; padding: 0 20px; background: #faf7f1; color: #26221c; font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { margin-top: 36px; border-bottom: 1px solid #d8d2c6 } h3 { margin: 18px 0 4px; font-size: 1em }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: 5px 10px; border-bottom: 1px solid #e6e0d4; text-align: left; vertical-align: top }
tbody th { font-weight: 400 } tr.differs { background: #ffefcf } tr.differs td { font-weight: 600 }
.versions, .map { display: grid; grid-auto-columns: 1fr; grid-auto-flow: column; gap: 20px }
.map { gap: 6px } .map svg { width: 100%; height: 170px; background: #35312b }
.map polygon { stroke: #26221c; stroke-width: .5; vector-effect: non-scaling-stroke }
.stills { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 12px; margin-top: 20px }
.stills .versions { grid-column: 1 / -1; gap: 12px }
.charts { display: flex; flex-wrap: wrap } figure { margin: 0; break-inside: avoid } .charts figcaption { margin-left: 36px }
img { width: 100% } figcaption, small, .dim { color: #665f52 } svg text { font-size: 11px; fill: #665f52 }
.plans { columns: 180px } .briefing { white-space: pre-line } .good { color: #15703a } .bad { color: #b3261e } td small { display: block }
.scale { display: inline-block; width: 90px; height: 10px; background: linear-gradient(90deg, ${PAINT_COLORS.join()}) }
${VERSION_COLORS.map((color, i) => `.version-${i} { color: ${color} }`).join(' ')}
`);

function labelOf({ label }: Findings, i: number): Html {
  return markup`<b class="version-${i}">${label}</b>`;
}

function sideBySide(versions: readonly Findings[], show: (version: Findings) => Html): Html {
  return markup`<div class="versions">${versions.map((one, i) => markup`<div><h3>${labelOf(one, i)}</h3>${show(one)}</div>`)}</div>`;
}

function table(versions: readonly Findings[], heading: string, rows: readonly Html[]): Html {
  return markup`<table><thead><tr><th>${heading}</th>${versions.map((one, i) => markup`<th>${labelOf(one, i)}</th>`)}</tr></thead><tbody>
${rows}</tbody></table>`;
}

function figures(versions: readonly Findings[], { name, pngs }: Still): Html {
  const isPair = pngs.length > 1;
  const shown = pngs.map(
    (png, i) =>
      markup`<figure><img alt="${name}" src="data:image/png;base64,${png}"><figcaption>${name}${isPair && markup`: ${labelOf(versions[i], i)}`}</figcaption></figure>`,
  );
  return isPair ? markup`<div class="versions">${shown}</div>` : markup`${shown}`;
}

function job({ project, scenarios }: Findings): Html {
  const { briefing, objectives } = project.mission;
  const wins = scenarios
    .filter(({ result }) => result.whyLost === null)
    .map(({ scenario }) => displayName(scenario));
  const proof =
    wins.length > 0
      ? markup`<p class="good">Won by: ${wins.join('; ')}.</p>`
      : markup`<p class="bad">No scenario on this page wins it.</p>`;
  return markup`<p class="briefing">${briefing}</p>
<ul>${objectives.map((one) => markup`<li>${describeObjective(project, one)}${one.optional && ' (optional)'}</li>`)}</ul>
${objectives.length > 0 ? proof : markup`<p class="dim">It has no objectives.</p>`}`;
}

function values(versions: readonly Findings[]): Html {
  const [first, second] = versions.map(({ project }) => project);
  const rows = valueRows(versions.map(({ project }) => project)).map(
    (row) =>
      markup`<tr class="${row.differs && 'differs'}"><th>${row.name}</th>${row.values.map((value) => markup`<td>${value}</td>`)}</tr>\n`,
  );
  const { added, removed, moved } = builtChanges(first, second ?? first);
  const built =
    added + removed + moved > 0 &&
    markup`<p>${labelOf(versions[0], 0)} has ${counted(added, 'part')} added, ${removed} removed and ${moved} moved or resized.</p>`;
  return markup`${table(versions, 'Value', rows)}${built}`;
}

function verdict({ project }: Findings, finding?: ScenarioFinding): Html {
  if (!finding) return markup`<td class="dim">absent</td>`;
  const { result, margin } = finding;
  const [word, tone] = !result.passed
    ? ['Fails', 'bad']
    : result.checks.length > 0
      ? ['Passes', 'good']
      : ['No checks', 'dim'];
  const notes = [
    ...result.checks
      .filter(({ passed }) => !passed)
      .map((check) => describeFailure(project, check)),
    project.mission.objectives.length > 0 &&
      (result.whyLost === null
        ? `Won at ${Math.ceil(result.outcome?.at ?? 0)} s`
        : `Not won: ${result.whyLost}`),
    result.fireDetailReducedAt !== null &&
      `The fire's detail was reduced from ${Math.floor(result.fireDetailReducedAt)} s`,
  ];
  return markup`<td><b class="${tone}">${word}</b>${margin !== null && `, margin ${formatPercent(margin)}${result.passed && margin < SOUND_RATE ? ' (fragile)' : ''}`}
${notes.map((note) => note && markup`<small>${note}</small>`)}</td>`;
}

function scenarioSections(versions: readonly Findings[], tries: number): Html {
  const all = versions.flatMap(({ scenarios }) => scenarios);
  const ids = [...new Set(all.map(({ scenario }) => scenario.id))];
  const nameOf = (id: string): string =>
    displayName(all.find(({ scenario }) => scenario.id === id)?.scenario ?? { id });
  const rows = ids.map(
    (id) =>
      markup`<tr><th>${nameOf(id)}</th>${versions.map((one) =>
        verdict(
          one,
          one.scenarios.find(({ scenario }) => scenario.id === id),
        ),
      )}</tr>\n`,
  );
  const charts = ids.map((id) => {
    const harmed = new Set(
      all
        .filter(({ scenario }) => scenario.id === id)
        .flatMap(({ result }) => result.integrity.map(({ building }) => building)),
    );
    const shown =
      harmed.size > 0
        ? [...harmed].map((building) => integrityChart(versions, id, building))
        : markup`<p class="dim">No building is harmed.</p>`;
    return markup`<h3>${nameOf(id)}</h3><div class="charts">${shown}</div>`;
  });
  const skipped = versions[0].project.scenarios
    .filter(({ id }) => !ids.includes(id))
    .map(displayName);
  return markup`<h2>Scenarios</h2>${table(versions, 'Scenario', rows)}
<p class="dim">${tries > 0 && `A margin is the share that pass of ${tries} tries by a less exact player.`} ${skipped.length > 0 && `Not run: ${skipped.join('; ')}.`}</p>
<h2>Integrity</h2><p class="dim">Solid is ${labelOf(versions[0], 0)}${versions[1] && markup`, and dashed is ${labelOf(versions[1], 1)}`}. A building gives way at its dotted line.</p>${charts}`;
}

function weakPoints({ project, weakPoints: found }: Findings): Html {
  if (!found) return markup`<p class="dim">It was not searched.</p>`;
  const { solutions, sticks, paint } = found;
  const answer =
    solutions.length > 0
      ? `The fewest found is ${counted(sticks, 'stick')}. The first plan is marked in red.`
      : `No way was found with up to ${counted(sticks, 'stick')}.`;
  const plans = solutions.map(({ against }) =>
    [...new Set(against)].map((id) => nameIn(project, 'parts', id)).join(' and '),
  );
  return markup`<p>${answer}</p>${weakPointMap(project, found)}
<p class="dim">What one stick within reach does of the job: 0% <i class="scale"></i> ${formatPercent(bestShare(paint))}. Grey is out of reach.</p>
${plans.length > 0 && markup`<ol class="plans">${plans.map((plan) => markup`<li>At ${plan}</li>`)}</ol>`}`;
}

/** One file that needs nothing else, and runs no script. It takes one version, or two to compare. */
export function reviewPage(
  versions: readonly Findings[],
  stills: readonly Still[],
  tries: number,
): string {
  const { name } = versions[0].project;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="generator" content="Matchwood review">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${name}: review</title><style>${STYLE}</style></head><body>
<h1>${name}</h1><p>${labelOf(versions[0], 0)}${versions[1] && markup` beside ${labelOf(versions[1], 1)}`}</p>
<div class="stills">${stills.map((still) => figures(versions, still))}</div>
<h2>The job</h2>${sideBySide(versions, job)}
<h2>Values</h2>${values(versions)}
${scenarioSections(versions, tries)}
${versions.some((one) => one.weakPoints) && markup`<h2>Weak points</h2>${sideBySide(versions, weakPoints)}`}
</body></html>
`.markup;
}
