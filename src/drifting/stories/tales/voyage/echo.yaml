routines:
  echo_port: []
  echo_lull: []
  echo_fates: []
