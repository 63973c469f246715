# U-Boot's script: picks root A or B and starts its kernel. Updates never replace it.
#
# The boot state is `good` (the slot to trust), `trial` (a new slot, if any) and `tries` (how often
# that may still be started). Sectors 0x800 and 0x1000 each hold a checksummed copy, and the
# first sound one counts. firmware/internal/system/slots reads and writes the same format.

setexpr scratch ${kernel_addr_r} + 0x6000000
setenv format 1
setenv good A
setenv trial
setenv tries 0

${devtype} dev ${devnum}
if ${devtype} read ${scratch} 0x800 1 && env import -c ${scratch} 0x200 format good trial tries; then
	setenv copies 0x1000 0x800
else
	${devtype} read ${scratch} 0x1000 1 && env import -c ${scratch} 0x200 format good trial tries
	setenv copies 0x800 0x1000
fi

if test "${good}" = B; then
	setenv slots B A
else
	setenv slots A B
fi

# A try is counted before it is made. If the card refuses the count, the trial is not made.
setenv trying
if test -n "${trial}" && test ${tries} -gt 0; then
	setexpr tries ${tries} - 1
	env export -c -s 0x200 ${scratch} format good trial tries
	setenv trying ${trial}
	for sector in ${copies}; do
		${devtype} write ${scratch} ${sector} 1 || setenv trying
	done
fi

setenv kernel_options
if load ${devtype} ${devnum}:1 ${scratch} kernel.txt; then
	env import -t -r ${scratch} ${filesize} kernel_options
fi

for slot in ${trying} ${slots}; do
	if test ${slot} = A; then
		setenv root_partition 2
	else
		setenv root_partition 3
	fi
	setenv trial_flag
	if test ${slot} != "${good}"; then
		setenv trial_flag marquee.trial
	fi
	if load ${devtype} ${devnum}:${root_partition} ${scratch} boot/options.txt &&
		env import -t ${scratch} ${filesize} slot_options &&
		load ${devtype} ${devnum}:${root_partition} ${kernel_addr_r} boot/kernel &&
		load ${devtype} ${devnum}:${root_partition} ${scratch} boot/initramfs; then
		setenv bootargs rauc.slot=${slot} ${trial_flag} ${slot_options} ${kernel_options}
		booti ${kernel_addr_r} ${scratch}:${filesize} ${fdt_addr}
	fi
done
reset
