package helper

import (
	"context"
	"encoding/json"
	"slices"
)

const stickFolder = "/run/marquee/stick"

type blockDevice struct {
	Path, FSType, Tran, MountPoint string
	Children                       []blockDevice
}

// mountStick mounts the first FAT or exFAT volume on USB for the cabinet's user, and returns its
// folder, or "" if there is none. systemd does the mounting, so that the cabinet's sandbox sees it.
func (m Machine) mountStick(ctx context.Context) (string, error) {
	_, _ = m.unmountStick(ctx) // one may be left from a cabinet that crashed
	list, err := m.Run(ctx, "lsblk", "--json", "--tree", "--output", "PATH,FSTYPE,TRAN,MOUNTPOINT")
	if err != nil {
		return "", err
	}
	var found struct{ BlockDevices []blockDevice }
	if err := json.Unmarshal([]byte(list), &found); err != nil {
		return "", err
	}
	for _, disk := range found.BlockDevices {
		volumes := slices.Concat(disk.Children, []blockDevice{disk})
		// A disk with anything mounted may be the one that the system runs from.
		if disk.Tran != "usb" || slices.ContainsFunc(volumes, func(v blockDevice) bool { return v.MountPoint != "" }) {
			continue
		}
		for _, volume := range volumes {
			if volume.FSType == "vfat" || volume.FSType == "exfat" {
				_, err := m.Run(ctx, "systemd-mount", "--collect", "--fsck=no", "--automount=no", "--type="+volume.FSType,
					"--options=uid=marquee,umask=077,nodev,nosuid,noexec", volume.Path, stickFolder)
				return stickFolder, err
			}
		}
	}
	return "", nil
}

func (m Machine) unmountStick(ctx context.Context) (string, error) {
	return m.Run(ctx, "systemd-mount", "--umount", stickFolder)
}
