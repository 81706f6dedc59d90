// @vitest-environment happy-dom
import { flushPromises } from '@vue/test-utils'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { die } from '@/core/dice/step'
import { msg, Refusal } from '@/core/i18n/message'
import { host } from '@/host'
import { useDice } from '@/ui/features/dice/dice'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useToasts } from '@/ui/features/workspace/toasts'
import { t } from '@/ui/kit/i18n'
import { newWindow } from '@tests/support/window'

describe('toasts', () => {
  const messages = () => useToasts().shown.map(({ message }) => message)
  beforeEach(() => void vi.useFakeTimers())

  it('replace plain news, but not what needs an answer', () => {
    const { show } = useToasts()
    show('Deleted', { action: { label: 'Undo', run: vi.fn() } })
    show('Saved')
    show('Copied')
    expect(messages()).toEqual(['Deleted', 'Copied'])
  })

  it('show the last three at most', () => {
    for (const message of 'abcd') useToasts().show(message, { tone: 'warning' })
    expect(messages()).toEqual(['b', 'c', 'd'])
  })

  it('fade, news before warnings, while an error waits to be dismissed', () => {
    const { show, dismiss } = useToasts()
    const [error] = ['error', 'warning', 'info'].map((tone) => show(tone, { tone }))
    vi.advanceTimersToNextTimer()
    expect(messages()).toEqual(['error', 'warning'])
    vi.runAllTimers()
    expect(messages()).toEqual(['error'])
    dismiss(error)
    expect(messages()).toEqual([])
  })

  it('tell a refusal in its own words, and a fault that repeats once', () => {
    const logged = vi.spyOn(console, 'error').mockReturnValue()
    const toasts = useToasts()
    for (const error of [new Refusal(msg('field.required')), new Error('Oops'), new Error('Oops')])
      toasts.report(error)
    expect(toasts.shown).toMatchObject([
      { message: { key: 'field.required' }, tone: 'error', unexpected: false },
      { message: { key: 'failure.action' }, tone: 'error', unexpected: true },
    ])
    expect(logged).toHaveBeenCalledTimes(2)
  })

  it('hold back what a rule forbids until it is overruled, and offer that for the last try only', () => {
    const toasts = useToasts()
    const done = []
    toasts.offerOverrule('No ammunition', () => done.push('first'))
    toasts.offerOverrule('No action left', () => done.push('second'))
    expect(done).toEqual([])
    for (const { action } of toasts.shown) action.run()
    expect(done).toEqual(['second'])
  })
})

describe('a task', () => {
  beforeEach(() => void vi.useFakeTimers())

  /** Work that goes on until the test ends it, or the user cancels. */
  function begin() {
    const work = {}
    work.result = useTasks().run(
      'Import',
      ({ signal, onProgress }) =>
        new Promise((finish, fail) => {
          Object.assign(work, { finish, fail, onProgress })
          signal.onabort = () => fail(signal.reason)
        }),
    )
    return work
  }

  it('shows nothing when it is quick', async () => {
    const work = begin()
    work.onProgress(0.5)
    expect(useTasks().shown).toBeNull()
    work.finish(7)
    expect(await work.result).toBe(7)
    vi.runAllTimers()
    expect(useTasks().shown).toBeNull()
  })

  it('shows its progress when it is long, and can be cancelled', async () => {
    const [tasks, work] = [useTasks(), begin()]
    vi.runAllTimers()
    work.onProgress(0.4)
    expect(tasks.shown).toMatchObject({ label: 'Import', share: 0.4 })
    tasks.shown.cancel()
    expect([await work.result, tasks.shown]).toEqual([undefined, null])
  })

  it('passes a failure on, and leaves the screen', async () => {
    const work = begin()
    vi.runAllTimers()
    work.fail(new Error('Disk full'))
    await expect(work.result).rejects.toThrow('Disk full')
    expect(useTasks().shown).toBeNull()
  })
})

describe('dice', () => {
  function* attack() {
    return [yield* die(20, 'To hit'), yield* die(6, 'Damage')]
  }
  const highest = (sides) => sides

  async function answer(given) {
    const { need, answer } = useDice().question
    answer(given)
    await flushPromises()
    return need.purpose
  }

  it('are rolled without a question', async () => {
    expect(await useDice().play(attack(), highest)).toEqual({ result: [20, 6], typed: false })
  })

  describe('that are real', () => {
    beforeEach(() => void (usePreferences().chosen.realDice = true))

    it('are asked for one by one, and any can be left to the app', async () => {
      const played = useDice().play(attack(), highest)
      expect([await answer(13), await answer('roll')]).toEqual(['To hit', 'Damage'])
      expect([await played, useDice().question]).toEqual([{ result: [13, 6], typed: true }, null])
    })

    it('can be given up halfway', async () => {
      const played = useDice().play(attack())
      await answer(13)
      await answer('cancel')
      expect([await played, useDice().question]).toEqual([null, null])
    })

    it('go to the later roll, when two are begun', async () => {
      const [first, second] = [useDice().play(attack()), useDice().play(attack())]
      expect(await first).toBeNull()
      await answer(2)
      await answer(3)
      expect((await second).result).toEqual([2, 3])
    })
  })
})

describe('preferences', () => {
  it('survive a restart', async () => {
    Object.assign(usePreferences().chosen, { theme: 'dark', rosterView: 'table' })
    await flushPromises()
    newWindow()
    expect(usePreferences().chosen).toMatchObject({ theme: 'dark', rosterView: 'table' })
  })

  it.each([
    ['{"theme":"mauve","language":"fr"}', 'fr'],
    ['{"theme":', 'system'],
  ])('keep what can be read of %s', (stored, language) => {
    localStorage.setItem('preferences', stored)
    expect(usePreferences().chosen).toMatchObject({ theme: 'system', language })
  })

  it('follow the system’s language until one is chosen, and dress the window', async () => {
    vi.spyOn(host, 'systemLanguages').mockResolvedValue(['fr-CA'])
    const preferences = usePreferences()
    const page = document.documentElement
    await preferences.start()
    expect([page.lang, t('common.close')]).toEqual(['fr', 'Fermer'])
    Object.assign(preferences.chosen, { language: 'en', theme: 'light' })
    await flushPromises()
    expect([page.lang, t('common.close'), page.dataset.theme]).toEqual(['en', 'Close', 'light'])
  })
})
