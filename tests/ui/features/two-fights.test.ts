// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { h } from 'vue'
import { addFighters, newFight, recruitFrom } from '@/core/fight/setup'
import { newCampaign, newCharacter } from '@/core/records/records'
import { prepareGame } from '@/formats/matricule/record-check'
import { planStart } from '@/games/cry-havoc/rules/fight/turns'
import { useFigure } from '@/games/cry-havoc/ui/sheet/use-figure'
import { openCharacter, provideCharacter } from '@/ui/features/character/context'
import { openFight } from '@/ui/features/fight/context'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { show } from '@tests/support/components'
import { figure } from '@tests/support/cry-havoc-figures'
import { newWindow } from '@tests/support/window'

it('a commander who dies on his sheet is lost to each of his fights, in one undo step', async () => {
  const game = await prepareGame('cry-havoc')
  const characters = ['banneret', 'crossbowman', 'sergeant', 'archer'].map((profile, index) => ({
    id: `c${index}`,
    type: 'character',
    data: { ...newCharacter('cry-havoc', 'campaign', figure(profile)), name: profile },
  }))
  const sides = ['a', 'b'].map((id) => ({ id, name: id, friendly: id === 'a' }))
  const empty = { game: 'cry-havoc', campaignId: 'campaign', missionId: null, name: 'Ford', seed: 1, sides }
  const data = characters.reduce(
    (fight, it, index) =>
      addFighters(fight, sides[index >> 1].id, [recruitFrom(it.id, it.data)], game.fights, () => `f${index}`),
    newFight(empty, game.fights),
  )
  newWindow()
  const workspace = useWorkspace()
  await workspace.data.repository.database.open()
  const campaign = { id: 'campaign', type: 'campaign', data: newCampaign(game, 'Field') }
  const put = [campaign, ...characters, ...['ford', 'hill'].map((id) => ({ id, type: 'fight', data }))]
  workspace.commit({ label: 'Setup', put, permanent: true })
  await workspace.data.flush()
  await useCampaign().start()
  const fights = ['ford', 'hill'].map(openFight)
  for (const { act, fight } of fights)
    await act(planStart({ fight: fight.value, rules: campaign.data.ruleset }, 'en'))
  const owed = () => fights.map(({ fight }) => fight.value.flow.owed.map(({ kind }) => kind))

  let sheet
  const panel = { setup: () => ((sheet = useFigure()), () => null) }
  await show({ setup: () => (provideCharacter(openCharacter('c0')), () => h(panel)) })
  sheet.setState('cry-havoc.sheet.health', { health: 'dead' })
  await expect.poll(owed, { timeout: 20_000 }).toEqual([['commanderLost'], ['commanderLost']])
  workspace.undo()
  expect([owed(), sheet.sheet.value.state.health]).toEqual([[[], []], 'healthy'])
  await workspace.data.flush()
})
