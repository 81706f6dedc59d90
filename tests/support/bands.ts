import { catalogueOf } from '@/core/catalogue/pack'
import { addFighters, newFight } from '@/core/fight/setup'
import { STARTER_PACK_ID } from '@/core/game/game'
import { newCampaign } from '@/core/records/records'

/** A prepared fight between a game's two ready-made bands, and what the simulator needs around it. */
export function readyBands(game, starterPack) {
  let ids = 0
  const newId = () => `id-${++ids}`
  const catalogue = catalogueOf([[STARTER_PACK_ID, starterPack]])
  const bands = game.bands.readyMade(catalogue, newId)
  const sides = bands.map(({ name }, at) => ({ id: `side-${at}`, name, friendly: at === 0 }))
  const empty = newFight(
    { game: game.id, campaignId: 'c', missionId: null, name: '', seed: 1, sides },
    game.fights,
  )
  const fight = bands.reduce((so, { figures }, at) => {
    const recruits = figures.map(({ name, sheet }, place) => ({
      ...{ name: `${name.en ?? name} ${place}`, sheet },
      ...{ groupId: `band-${at}`, leads: place === 0 },
    }))
    return addFighters(so, `side-${at}`, recruits, game.fights, newId)
  }, empty)
  return { fight, bands, around: { campaign: newCampaign(game, ''), catalogue, language: 'en' } }
}
