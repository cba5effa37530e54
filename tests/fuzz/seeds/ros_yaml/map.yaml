image: map.pgm
resolution: 0.5
origin: [10, 20, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
mode: scale
