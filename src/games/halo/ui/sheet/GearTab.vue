<script setup lang="ts">
import LoadoutsPanel from '@/games/halo/ui/play/LoadoutsPanel.vue'
import ItemsPanel from './ItemsPanel.vue'
import LoadPanel from './LoadPanel.vue'
</script>

<template>
  <LoadPanel />
  <ItemsPanel section="weapons" :kinds="['weapon']" />
  <ItemsPanel section="protection" :kinds="['armor', 'handShield', 'energyShield']" />
  <ItemsPanel section="gear" :kinds="['gear']" />
  <LoadoutsPanel />
</template>
