import { beforeAll, expect, it } from 'vitest';
import { bridge, inThisThread } from '../playtest/testing/sites';
import { withVariant } from '../project/variants';
import { loadPhysics } from '../simulation';
import { findingsOf } from './findings';
import { reviewPage } from './reviewPage';

beforeAll(loadPhysics);

const TEXT = `<script>"x" & 'y'</script>`;

async function pageOf(text: string, ...variants: (string | null)[]): Promise<string> {
  const actions = [-6, 6].map((x) => ({ type: 'dynamite', position: [x, 1.5, 0.15] }));
  const plain = bridge({
    name: text,
    mission: {
      briefing: text,
      loadout: { sticks: 2 },
      objectives: [{ id: 'o', name: text, type: 'collapse', building: 'bridge' }],
    },
    variants: [{ id: 'hard', set: { 'mission.loadout.sticks': 1, 'parts.deck.health': 5 } }],
    scenarios: [{ id: 's', name: text, duration: 2, actions, expect: [{ won: true }] }],
  });
  const base = {
    ...plain,
    parts: plain.parts.map((part) => ({ ...part, name: text })),
    buildings: plain.buildings.map((building) => ({ ...building, name: text })),
  };
  const versions = variants
    .map((id) => withVariant(base, id))
    .map((project) =>
      findingsOf(text, project, { tries: 2, weakPoints: true }, inThisThread(project)),
    );
  return reviewPage(
    await Promise.all(versions),
    [{ name: text, pngs: variants.map(() => 'AAAA') }],
    2,
  );
}

it('has the verdicts, margins, values and weak points of both versions, and marks what differs', async () => {
  const page = await pageOf('Gulch', null, 'hard');
  expect(page).toMatch(
    /Passes<\/b>, margin 100%.*Won at.*Fails<\/b>, margin 0%.*uses 2 sticks, and the loadout has 1/s,
  );
  expect(page).toMatch(
    /fewest found is 2 sticks.*<circle.*<li>At Gulch.*No way was found with up to 1 stick/s,
  );
  expect(page.match(/class="differs">.*/g)).toEqual([
    expect.stringMatching(/dynamite<\/th><td>2<\/td><td>1</),
    expect.stringMatching(/health<\/th><td>100 hp<\/td><td>5 hp</),
  ]);
  expect(page).toMatch(/aria-label="Integrity of Gulch".*d="M0 0H0V\d/s);
  expect(await pageOf('Gulch', null)).not.toMatch(/class="differs"|Fails/);
});

it("writes a user's text as text, and names no other file", async () => {
  const [odd, plain] = [await pageOf(TEXT, null, 'hard'), await pageOf('Gulch', null, 'hard')];
  expect(
    odd.replaceAll('&#60;script&#62;&#34;x&#34; &#38; &#39;y&#39;&#60;/script&#62;', 'Gulch'),
  ).toBe(plain);
  expect(plain.match(/(src|href)="[^:]*/g)).toEqual(['src="data', 'src="data']);
});
