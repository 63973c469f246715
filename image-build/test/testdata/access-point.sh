#!/bin/sh
# Runs in the guest. It makes two simulated radios and turns one into a café's access point. That radio and the
# Ethernet go out of NetworkManager's sight, so the cabinet reaches the host's network by Wi-Fi or not at all.
set -e
modprobe -a mac80211_hwsim virtio_net bridge
udevadm settle
ip netns add cafe
iw phy phy1 set netns name cafe
cable=$(basename /sys/class/net/e*)
ip link set "$cable" netns cafe

install /boot/firmware/hostapd /run/
cat >/run/cafe.conf <<'CONF'
interface=wlan1
bridge=bridge0
ssid=Café Guest
channel=1
wpa=2
wpa_key_mgmt=WPA-PSK
rsn_pairwise=CCMP
wpa_passphrase=Tr4#5; \go
# An emulated station that is also drawing answers late.
wpa_pairwise_update_count=20
CONF
ip -netns cafe -batch - <<BATCH
link add bridge0 up type bridge
link set $cable up master bridge0
BATCH
ip netns exec cafe nice -n -10 /run/hostapd -B /run/cafe.conf

# The simulated radios drop encrypted frames that come by the kernel's fast path, which any threshold closes.
iw phy phy0 set frag 2346
ip netns exec cafe iw phy phy1 set frag 2346
