import { describe, expect, it } from 'vitest'
import { acceleratorOf, commandFor, KEYED_COMMANDS } from '@/host/commands'

function stroke(chord: string, more = {}) {
  const keys = chord.split('+')
  const held = { ctrlKey: keys.includes('CmdOrCtrl'), shiftKey: keys.includes('Shift') }
  return { key: keys.at(-1)!, code: '', metaKey: false, altKey: false, ...held, ...more }
}

describe('shortcuts', () => {
  it.each(KEYED_COMMANDS)('runs %s with the chord that the menu and the sheet show', (command) => {
    expect(commandFor(stroke(acceleratorOf(command)!))).toBe(command)
  })

  it('leaves plain letters, and chords with Alt, to the field', () => {
    expect(commandFor(stroke('K'))).toBeUndefined()
    expect(commandFor(stroke('CmdOrCtrl+E', { altKey: true }))).toBeUndefined()
  })
})

it('leaves Ctrl and a letter to the text fields of a Mac, and the Windows key to Windows', () => {
  const [control, meta] = [
    { ctrlKey: true, metaKey: false },
    { ctrlKey: false, metaKey: true },
  ].map((keys) => stroke('CmdOrCtrl+K', keys))
  expect([commandFor(control, true), commandFor(meta, true), commandFor(meta, false)]).toEqual([
    undefined,
    'palette',
    undefined,
  ])
})
