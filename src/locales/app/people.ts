import type { MessageTable } from '@/locales/table'

/** Who characters are, and who knows whom. */
export const peopleMessages = {
  'persona.occupation': ['Activité', 'Occupation'],
  'persona.look': ['Allure', 'Look'],
  'persona.manner': ['Manière', 'Manner'],
  'persona.motive': ['Motivation', 'Motive'],
  'persona.secret': ['Secret', 'Secret'],
  'persona.attitude': ['Attitude', 'Attitude'],
  'persona.status': ['Statut', 'Status'],
  'persona.gmOnly': ['Pour le MJ seulement', 'For the GM only'],
  'persona.privacy': [
    'L’œil barré marque ce que les joueurs ne reçoivent jamais.',
    'The crossed-out eye marks what the players never get.',
  ],
  'persona.reroll.look': ['Tirer une autre allure', 'Roll another look'],
  'persona.reroll.manner': ['Tirer une autre manière', 'Roll another manner'],
  'persona.reroll.motive': ['Tirer une autre motivation', 'Roll another motive'],
  'persona.reroll.secret': ['Tirer un autre secret', 'Roll another secret'],
  'persona.generate': [
    'Avec allure, manière, motivation et secret',
    'With a look, a manner, a motive and a secret',
  ],
  'persona.column.occupation': ['Activité', 'Line of work'],
  'persona.column.secret': ['Secret personnel', 'Personal secret'],
  'persona.column.attitude': ['Attitude envers le groupe', 'Attitude to the party'],
  'persona.column.status': ['Statut dans l’histoire', 'Story status'],
  'sharing.secret.personas': [
    'motivation, secret, attitude et statut de {count, plural, one {# personnage} other {# personnages}}',
    'motive, secret, attitude and status of {count, plural, one {# character} other {# characters}}',
  ],
  'sharing.secret.relationships': [
    '{count, plural, one {# relation secrète} other {# relations secrètes}}',
    '{count, plural, one {# secret relationship} other {# secret relationships}}',
  ],
  'relationship.title': ['Relations', 'Relationships'],
  'relationship.inWords': ['{from} — {label} → {to}', '{from} — {label} → {to}'],
  'relationship.inSecretWords': ['{from} — {label} → {to} (secret)', '{from} — {label} → {to} (secret)'],
  'relationship.none': [
    'Aucune relation. Ajoutez une dette, une rivalité, un lien de famille.',
    'No relationships yet. Add a debt, a rivalry, a family tie.',
  ],
  'relationship.add': ['Ajouter une relation', 'Add a relationship'],
  'relationship.edit': ['Modifier la relation', 'Edit the relationship'],
  'relationship.editNamed': ['Modifier la relation : {words}', 'Edit the relationship: {words}'],
  'relationship.removeNamed': ['Supprimer la relation : {words}', 'Delete the relationship: {words}'],
  'relationship.saved': ['Relation : {words}', 'Relationship: {words}'],
  'relationship.removed': ['Relation supprimée : {words}', 'Relationship deleted: {words}'],
  'relationship.save': ['Enregistrer', 'Save'],
  'relationship.label': ['Nature du lien', 'What joins them'],
  'relationship.labelExample': [
    'doit de l’argent à, sœur de, espionne…',
    'owes money to, sister of, spies on…',
  ],
  'relationship.with': ['Avec qui', 'With whom'],
  'relationship.swap': ['Inverser le sens', 'Turn it round'],
  'relationship.secret': ['Secrète', 'Secret'],
  'relationship.keepSecret': [
    'Secrète : les joueurs ne la reçoivent pas',
    'Secret: the players do not get it',
  ],
  'relationship.needsLabel': ['Dites ce qui les lie.', 'Say what joins them.'],
  'relationship.needsOther': ['Choisissez avec qui.', 'Choose with whom.'],
  'relationship.kind.faction': ['Faction', 'Faction'],
  'relationship.graph': ['Qui connaît qui', 'Who knows whom'],
  'relationship.graphOf': ['Qui connaît qui : {name}', 'Who knows whom: {name}'],
  'relationship.graphEmpty': [
    'Personne ici pour l’instant. Ajoutez d’abord des personnages.',
    'Nobody here yet. Add some characters first.',
  ],
  'relationship.graphHint': [
    'Cliquez sur quelqu’un, ou utilisez les flèches, pour voir ses relations. Trait en pointillé : secret. Cadre en pointillé : hors du groupe.',
    'Click someone, or use the arrow keys, to see their relationships. Dashed line: secret. Dashed frame: outside the group.',
  ],
  'relationship.graphMore': [
    '{count, plural, one {# autre n’est pas dessiné} other {# autres ne sont pas dessinés}}.',
    '{count, plural, one {# more is} other {# more are}} not drawn.',
  ],
  'relationship.node': [
    '{name}, {count, plural, =0 {aucune relation} one {# relation} other {# relations}}',
    '{name}, {count, plural, =0 {no relationships} one {# relationship} other {# relationships}}',
  ],
} satisfies MessageTable
