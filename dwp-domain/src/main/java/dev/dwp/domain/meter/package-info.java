/** What a maintainer needs to add a host: the {@link dev.dwp.domain.meter.HostMeter} port and its vocabulary. */
package dev.dwp.domain.meter;
