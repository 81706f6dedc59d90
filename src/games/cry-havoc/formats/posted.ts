import { editCopy } from '@/core/catalogue/entry'
import { msg, type Label } from '@/core/i18n/message'
import { adjustmentTo, numbersIn, type PostedLines } from '@/formats/post/posted'
import type { PostReader, TableSetting } from '@/formats/table/game-table'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import { quoted } from '@/formats/table/spreadsheet/lists'
import type { Cells } from '@/formats/table/table'
import { cost } from '@/games/cry-havoc/rules/cost'
import type { CryHavocEntry } from '@/games/cry-havoc/rules/entries'
import { profileOf, readStatusCode } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { commandRadius, faceName, facesOf, score, scoreField } from '@/games/cry-havoc/rules/scores'
import { withBuild, withState, type Sheet, type State } from '@/games/cry-havoc/rules/sheet'
import { SCORES } from '@/games/cry-havoc/rules/vocabulary'
import { PROFILE_FIELDS } from './columns'

const LEADS = {
  profile: msg('cry-havoc.kind.profile'),
  status: msg('cry-havoc.field.status'),
  faces: 'ATT-DEF-MVT',
  equipment: msg('cry-havoc.sheet.equipment'),
  rules: msg('cry-havoc.field.specialRules'),
  animals: msg('cry-havoc.sheet.animals'),
  tactics: msg('cry-havoc.sheet.tactics'),
  state: msg('cry-havoc.sheet.state'),
}
const STATES: [Label, Partial<State>][] = [
  [msg('cry-havoc.face.dead'), { health: 'dead' }],
  [msg('cry-havoc.face.wounded'), { health: 'wounded' }],
  [msg('cry-havoc.face.stunned'), { stunned: 1 }],
  [msg('cry-havoc.sheet.tired'), { tired: true }],
  [msg('cry-havoc.sheet.dismounted'), { dismounted: true }],
  [msg('cry-havoc.sheet.mount.wounded'), { mountHealth: 'wounded' }],
  [msg('cry-havoc.sheet.mount.dead'), { mountHealth: 'dead' }],
]
const MOUNT = /^(.+) (\d+-\d+-\d+)$/
const MARKSMANSHIP = / [+−-]\d$/
const NONE = 'none'

/** The value of a profile's choice that a line names, with the words for it. */
function choiceIn(lines: PostedLines, lead: Label, name: string): { value?: string; words: string[] } {
  const field = PROFILE_FIELDS.find((it) => it.name === name)
  const labelOf = (value: string): Label =>
    ({ key: `${field && 'set' in field ? field.set : ''}.${value}` }) as Label
  const value = field && 'set' in field ? field.values.find((it) => lines.says(lead, labelOf(it))) : undefined
  return { value, words: value ? spelledOut(labelOf(value)) : [] }
}

function cellsOf(lines: PostedLines): Cells {
  const equipment = lines.parts(LEADS.equipment)
  const armour = choiceIn(lines, LEADS.equipment, 'armour')
  const skill = equipment.find((it) => MARKSMANSHIP.test(it))
  const weapons = equipment.filter((it) => it !== skill && !MOUNT.test(it) && !armour.words.includes(it))
  const [, attack, defence, movement] = /(\d+)-(\d+)-(\d+)$/.exec(lines.parts(LEADS.faces)[0] ?? '') ?? []
  return {
    profile: lines.parts(LEADS.profile)[0],
    ...{ attack, defence, movement },
    nature: choiceIn(lines, LEADS.status, 'nature').value,
    status: choiceIn(lines, LEADS.status, 'status').value,
    grade: choiceIn(lines, LEADS.status, 'grade').value ?? NONE,
    morale:
      readStatusCode(lines.parts(LEADS.status)[0] ?? '')?.morale ??
      numbersIn(lines.parts(LEADS.status)[0] ?? '')[0],
    armour: armour.value ?? NONE,
    weapons: weapons.map((it) => quoted(it)).join(', ') || NONE,
    marksmanship: numbersIn(skill ?? '')[0],
    mount: equipment.flatMap((it) => MOUNT.exec(it)?.[1] ?? [])[0] ?? NONE,
    specialRules: lines.parts(LEADS.rules).join(', ') || NONE,
    animals: lines.parts(LEADS.animals).join(', ') || NONE,
  }
}

function fitted(start: Sheet, lines: PostedLines, setting: TableSetting<Rules, CryHavocEntry>): Sheet {
  const { rules } = setting
  let sheet = STATES.reduce(
    (so, [label, state]) => (lines.says(LEADS.state, label) ? withState(so, state) : so),
    start,
  )
  const { mount } = sheet.build
  const printed = numbersIn(
    lines
      .parts(LEADS.equipment)
      .flatMap((it) => MOUNT.exec(it)?.[2] ?? [])
      .join(),
  )
  if (mount)
    sheet = withBuild(sheet, {
      mount: SCORES.reduce((so, key, at) => editCopy(so, key, printed[at] ?? so.entry[key]), mount),
    })
  for (const face of facesOf(sheet)) {
    const stated = lines.figures(LEADS.faces, faceName(face))
    SCORES.forEach((key, at) => {
      const [field, wanted] = [scoreField(key, face), stated[at]]
      if (!field || wanted === undefined) return
      const value = profileOf(sheet)[field] + wanted - score({ sheet, rules }, key, face).value
      sheet = withBuild(sheet, { profile: editCopy(sheet.build.profile, field, value) })
    })
  }
  const radius = commandRadius({ sheet, rules })
  const adjustments = [
    ...adjustmentTo(cost({ sheet, rules }), numbersIn(lines.parts(LEADS.profile).at(-1) ?? '')[0], setting),
    ...(radius ? adjustmentTo(radius, lines.figures(LEADS.status, radius.label)[0], setting) : []),
  ]
  return withBuild(sheet, { adjustments })
}

export const posts: PostReader<Sheet, Rules, CryHavocEntry> = { leads: Object.values(LEADS), cellsOf, fitted }
