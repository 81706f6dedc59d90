import { stack, type Block } from '@/print/layout/block'
import { firstToFit } from '@/print/layout/columns'
import { once } from '@/print/layout/fit'
import { text } from '@/print/layout/text'
import { SECTION_GAP, STYLES } from '@/print/layout/theme'
import { isMachine } from '@/games/halo/rules/machines'
import { besideTracks, type Context } from './context'
import { header } from './header'
import { machine } from './machine'
import { characteristics, combatFigures } from './profile'
import { situations } from './situations'
import { skills } from './skills'
import { status } from './status'
import { vitals } from './vitals'
import { weaponRows, weapons } from './weapons'
import { wounds } from './wounds'

interface Density {
  gap: number
  denseSkills: boolean
  blankRows: number
}

const TIGHT: Density = { gap: 6, denseSkills: true, blankRows: 2 }

/** Roomiest first. Weapons that run on to the next page whatever is done get their blank rows back. */
const DENSITIES: Density[] = [
  { gap: SECTION_GAP, denseSkills: false, blankRows: 2 },
  TIGHT,
  { gap: 4, denseSkills: true, blankRows: 1 },
  { gap: 4, denseSkills: true, blankRows: 0 },
  TIGHT,
]

/** All that a player rolls, set as tight as it takes to fit in `height`. */
export function front(context: Context, height: number): Block {
  const { t, shows, fillable, sheet } = context
  const top = [
    header(context),
    fillable && text(t('pdf.howToFill'), STYLES.aside, { align: 'center', leading: 1 }),
    characteristics(context),
    combatFigures(context),
    besideTracks(vitals(context), (room) => (isMachine(sheet) ? machine(context) : wounds(context, room))),
    status(context),
  ].map((block) => block && once(block))
  const situational = situations(context)
  const modifiers = situational && once(situational)
  const skillList = (dense: boolean): Block => once((width, fonts) => skills(context, dense)(width, fonts))
  const [roomySkills, tightSkills] = [skillList(false), skillList(true)]
  const rows = weaponRows(context).map(({ block }) => once(block))
  const variants = DENSITIES.map(
    ({ gap, denseSkills, blankRows }): Block =>
      (width, fonts) =>
        stack(
          [
            ...top,
            shows('skills') && (denseSkills ? tightSkills : roomySkills),
            modifiers,
            weapons(context, rows, fillable ? 0 : blankRows),
          ],
          gap,
        )(width, fonts),
  )
  return firstToFit(variants, height)
}
