routines:
  regulars_port: []
  regulars_lull: []
  regulars_fates: []
formulas:
  regulars_need_port: false
