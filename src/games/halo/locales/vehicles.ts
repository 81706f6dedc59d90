import type { MessageTable } from '@/locales/table'

/** Seats, crews and wrecks. */
export const vehicleMessages = {
  'halo.vehicle.board': ['Monter à bord : {name}, {role}', 'Board {name} as {role}'],
  'halo.vehicle.changeSeat': ['Changer de place : {role}', 'Change seat: {role}'],
  'halo.vehicle.leave': ['Descendre : {name}', 'Get out of {name}'],
  'halo.vehicle.putOut': ['Sortir du véhicule, sans action', 'Take out of the vehicle, at no cost'],
  'halo.vehicle.aboard': ['à bord : {name}', 'aboard {name}'],
  'halo.vehicle.noSeat': ['Cette place n’existe pas.', 'There is no such seat.'],
  'halo.vehicle.taken': ['Place prise par {name}', 'Seat taken by {name}'],
  'halo.vehicle.enemyCrew': ['Son équipage ennemi est à bord', 'Its enemy crew is aboard'],
  'halo.vehicle.engaged': ['Engagé au corps à corps', 'Engaged in melee'],
  'halo.vehicle.cannotWalk': ['À bord, seul le conducteur se déplace', 'Aboard, only the driver moves'],
  'halo.vehicle.noCrew': ['Aucun équipage à ce poste', 'No crew for that'],
  'halo.vehicle.hasGunner': ['C’est {name} qui sert cette arme', '{name} works this weapon'],
  'halo.vehicle.closedIn': ['{name} est dans un véhicule fermé', '{name} is inside a closed vehicle'],
  'halo.vehicle.notOnFoot': ['{name} n’est pas à pied', '{name} is not on foot'],
  'halo.vehicle.cannotSurrender': ['Un véhicule ne se rend pas.', 'A vehicle does not surrender.'],
  'halo.vehicle.mounted': ['arme de bord', 'mounted'],
  'halo.vehicle.usualCover': ['À bord : {cover}', 'Aboard: {cover}'],
  'halo.vehicle.seatCover': ['Couvert à bord', 'Cover aboard'],
  'halo.vehicle.stockCrew': ['Équipage type', 'Stock crew'],
  'halo.vehicle.crew': ['équipage', 'crew'],
  'halo.vehicle.crewScore': ['Équipage type : {name}', 'Stock crew: {name}'],
  'halo.vehicle.atTheWheel': [
    '{name} au volant, et non l’équipage type',
    '{name} at the wheel, in place of the stock crew',
  ],
  'halo.vehicle.stockCrewHint': [
    'Il tient le volant et l’arme que personne ne tient, au tour du véhicule (règle maison).',
    'It works the wheel and the gun that nobody else does, in the vehicle’s own turn (house rule).',
  ],
  'halo.vehicle.parked': ['Garé', 'Parked'],
  'halo.vehicle.park': ['Garer : retirer l’équipage type', 'Park: remove the stock crew'],
  'halo.vehicle.man': ['Donner un équipage type', 'Give it a stock crew'],
  'halo.vehicle.die': ['Épave, dé {number}', 'Wreck, die {number}'],
  'halo.vehicle.crash': [
    'Épave : {dice}D{sides} = {amount} dégâts',
    'Wreck: {dice}D{sides} = {amount} damage',
  ],
  'halo.vehicle.thrownOut': [
    '{name} : éjection de l’épave ({vehicle})',
    '{name} is thrown from the wreck of {vehicle}',
  ],
} satisfies MessageTable
