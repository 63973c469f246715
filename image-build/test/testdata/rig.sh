#!/bin/sh
# Runs in the guest before the cabinet. It gives the board a Pi's GPIO chip, records every level
# that is written to it, and then runs the lines that the host sends.
set -e
modprobe -a gpio-sim virtio_console

mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
bank=/sys/kernel/config/gpio-sim/header/bank0
# shellcheck disable=SC2046 # a folder for each line
mkdir -p $(seq -f "$bank/line%g" 0 27)
echo pinctrl-bcm2711 >$bank/label
echo 28 >$bank/num_lines
for pin in $(seq 0 27); do
	echo "GPIO$pin" >"$bank/line$pin/name"
done
echo 1 >$bank/../live
ln -s "/sys/devices/platform/$(cat $bank/../dev_name)/$(cat $bank/chip_name)" /run/header

mountpoint -q /sys/kernel/tracing || mount -t tracefs none /sys/kernel/tracing
echo 1 >/sys/kernel/tracing/events/gpio/gpio_value/enable

until set -- /dev/vport*p1 && [ -c "$1" ]; do sleep 0.1; done
set +e
while read -r line; do
	(eval "$line") </dev/null 2>&1
	printf '\nrig-status %s\n' $?
done <>"$1" >&0 &
