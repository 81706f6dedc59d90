import { topic, type ReferenceTopic } from '@/ui/features/workspace/topic'

export const referenceTopics: ReferenceTopic[] = [
  topic('profiles', null, []),
  topic('turn', 'Séquence', []),
  topic('movement', 'Déplacement', ['movement']),
  topic('shooting', 'Tir', ['shot', 'firing.shortRange', 'firing.blindFire']),
  topic('ammunition', 'Chargeur', ['firing.burstCost', 'firing.shotCost']),
  topic('melee', 'Combat', ['melee']),
  topic('damage', 'Dégâts', ['location', 'damage', 'armor']),
  topic('cover', 'Zones', ['material']),
  topic('shock', 'Choc', ['shock', 'wound'], ['woundsByDamage']),
  topic('grenades', 'Grenades', ['grenade', 'deviation']),
  topic('vehicles', 'Véhicules', ['vehicle', 'hull', 'turret']),
  topic('morale', 'Moral', ['morale']),
  topic('map', null, ['map']),
]
