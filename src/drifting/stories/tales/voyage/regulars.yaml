routines:
  regulars_port: []
  regulars_lull: []
  regulars_fates: []
