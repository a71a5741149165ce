zone_captured: captures
