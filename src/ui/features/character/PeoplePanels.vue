<script setup lang="ts">
import RelationshipsPanel from '@/ui/features/cast/relationships/RelationshipsPanel.vue'
import { nameOf } from '@/ui/kit/i18n'
import { useCharacter } from './context'
import PersonaPanel from './PersonaPanel.vue'

const { id, character } = useCharacter()
</script>

<template>
  <PersonaPanel />
  <RelationshipsPanel
    v-if="character.role !== 'template'"
    :self="{ kind: 'character', id }"
    :name="nameOf(character)"
  />
</template>
