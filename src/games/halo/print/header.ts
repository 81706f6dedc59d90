import { personaOf } from '@/core/character/persona'
import { drawing, padded, present, row, space, stack, together, type Block } from '@/print/layout/block'
import { type Color } from '@/print/layout/canvas'
import { hairline } from '@/print/layout/table'
import { abridged, fitted, rich, text } from '@/print/layout/text'
import { INK, RULE, STYLES } from '@/print/layout/theme'
import { hashOf } from '@/core/data/hash'
import type { Context } from './context'
import { isVehicle } from '@/games/halo/rules/machines'
import { likeness, likenessCell } from '@/print/likeness'

const PORTRAIT = { width: 70, height: 76 }
const SMALL_PORTRAIT = 31
const SERIAL_WIDTH = 82

/** A service number made from the character's id, so that it is the same on every print. */
function serial({ dossier, t }: Context): Block {
  const digits = String(parseInt(hashOf(dossier.id).slice(0, 12), 16) % 1e10).padStart(10, '0')
  // Widths of bars and gaps in turn, ending on a bar.
  const stripes = [...[...digits].map(Number).flatMap((it) => [1 + (it % 3), 2, 1, 1 + (it >> 2)]), 1]
  const bars = drawing(12, (canvas, { x, y, width, height }) => {
    const step = width / stripes.reduce((sum, stripe) => sum + stripe)
    let left = x
    stripes.forEach((stripe, index) => {
      if (index % 2 === 0) canvas.rect({ x: left, y, width: stripe * step, height }, { fill: INK })
      left += stripe * step
    })
  })
  const number = t('halo.print.serial', { number: `${digits.slice(0, 5)}-${digits.slice(5)}` })
  return stack([bars, fitted([[number, STYLES.label]], { align: 'center' })], 2)
}

/** An empty field is left as a line to fill in by hand. */
function field(label: string, value: string): Block {
  const written = value.trim() ? fitted([[value, { ...STYLES.figure, size: 10.5 }]], {}, 0.7) : null
  return stack([text(label, STYLES.label), written ?? padded(hairline(RULE), { top: 12.4 })])
}

function divider(accent: Color): Block {
  return drawing(3, (canvas, { x, y, width }) => {
    canvas.shape(`M0 0L${width} 0L${width} 0.8L92 0.8L89.8 3L0 3Z`, [x, y], 1, { fill: accent })
  })
}

/** Tops the pages after the first, so that a loose one finds its owner. */
export function runningHeader({ t, name, accent }: Context): Block {
  const cells = [
    abridged(name, { ...STYLES.numeral, size: 13, capitals: true, tracking: 0.02 }),
    text(t('halo.print.title'), STYLES.label, { align: 'right', leading: 1.7 }),
  ]
  return stack([row(cells, 10, 'bottom'), divider(accent)], 1)
}

/** The name and who it is, in a third of the room. */
export function slimHeader(context: Context): Block {
  const { t, say, sheet, accent, name, dossier } = context
  const { faction, rank, species, career } = sheet.build
  const player = dossier.character.player.trim()
  const facts = [
    !career && (personaOf(dossier.character).occupation || false),
    ...present([faction, rank, species, career]).map(({ entry }) => say(entry.name)),
    player !== '' && t('common.labelled', { label: t('character.player'), value: player }),
  ]
  const words = stack([
    fitted(
      [[name, { ...STYLES.display, size: 19, capitals: true, tracking: 0.02 }]],
      { leading: 1.05 },
      0.42,
    ),
    abridged(present(facts).join(' · ') || t('halo.print.title'), { ...STYLES.strong, color: accent }),
  ])
  const cells = [
    likenessCell(context, SMALL_PORTRAIT),
    words,
    { width: SERIAL_WIDTH, block: serial(context) },
  ]
  return together(stack([row(cells, 8, 'middle'), divider(accent)], 2))
}

export function header(context: Context): Block {
  const { t, say, sheet, accent, name, dossier } = context
  const { faction, rank, species, career } = sheet.build
  const eyebrow = { ...STYLES.label, size: 7 }
  const title = stack([
    rich([
      faction && [`${say(faction.entry.name)}  //  `, { ...eyebrow, color: accent }],
      [t('halo.print.title'), faction ? eyebrow : { ...eyebrow, color: accent }],
    ]),
    fitted(
      [[name, { ...STYLES.display, size: 29, capitals: true, tracking: 0.02 }]],
      { leading: 1.24 },
      0.42,
    ),
  ])
  const { occupation } = personaOf(dossier.character)
  const isPerson = !isVehicle(sheet)
  const fields = row(
    [
      isPerson && field(t('halo.kind.rank'), say(rank?.entry.name ?? '')),
      field(t(isPerson ? 'halo.kind.species' : 'halo.machine.vehicle'), say(species?.entry.name ?? '')),
      isPerson &&
        (!career && occupation
          ? field(t('persona.occupation'), occupation)
          : field(t('halo.kind.career'), say(career?.entry.name ?? ''))),
      field(t('character.player'), dossier.character.player),
    ],
    10,
  )
  const top = row([title, { width: SERIAL_WIDTH, block: padded(serial(context), { top: 1 }) }], 12)
  const identity = stack([top, divider(accent), space(7), fields])
  return together(row([{ width: PORTRAIT.width, block: likeness(context, PORTRAIT.height) }, identity], 13))
}
